"""A scripted model on loopback that speaks the OpenAI, Anthropic and Ollama wire formats.

with LlmServer(lambda call: {"gist": call.user[:20]}) as server:
    options = server.options()  # or server.flags() for the command line
"""

import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from spacewright.schemas.usage import ModelOptions

MODELS = {
    "openai": "openai/gpt-4o-mini",
    "anthropic": "anthropic/claude-sonnet-4-5",
    "ollama": "ollama/tiny",
}


@dataclass
class Call:
    path: str
    headers: dict
    body: dict
    arrived: float = field(default_factory=time.monotonic)

    @property
    def system(self):
        return self.body.get("system") or self.body["messages"][0]["content"]

    @property
    def turns(self):
        return [turn["content"] for turn in self.body["messages"] if turn["role"] != "system"]

    @property
    def user(self):
        return self.turns[0]

    @property
    def text(self):
        return "\n".join([self.system, *self.turns])

    @property
    def schema(self):
        """The JSON Schema of the answer, which ends the system message."""
        return json.loads(self.system.rpartition("\n")[2])


@dataclass
class Say:
    """A reply with more control than a plain str, dict or shape gives."""

    text: str
    cut_off: bool = False
    input_tokens: int | None = None
    output_tokens: int | None = None
    extra: dict = field(default_factory=dict)


@dataclass
class Fail:
    status: int
    message: str = "scripted failure"
    headers: dict = field(default_factory=dict)


@dataclass
class Trickle:
    """Keeps the connection alive with blanks, and never answers."""


def in_turn(*replies):
    """A script that gives these replies in order, and then repeats the last."""
    left = list(replies)
    return lambda call: left.pop(0) if len(left) > 1 else left[0]


class LlmServer(ThreadingHTTPServer):
    """`script(call)` returns a str, a dict, a pydantic model, Say, Fail or Trickle."""

    request_queue_size = 128

    def __init__(self, script, latency=0.0, ollama_context=8192):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = script
        self.latency = latency
        self.ollama_context = ollama_context
        self.calls = []
        self.billed = []
        self.closing = threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def options(self, wire="openai", **more):
        return ModelOptions(**{"model": MODELS[wire], "base_url": self.url, **more})

    def flags(self, wire="openai"):
        return ["--model", MODELS[wire], "--base-url", self.url]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        # The client may have timed out, or been killed.
        with suppress(ConnectionError):
            if self.path == "/api/show":
                self._describe_model()
            else:
                headers = {name.lower(): value for name, value in self.headers.items()}
                self._answer(Call(self.path, headers, body))

    def _describe_model(self):
        facts = {
            "general.architecture": "llama",
            "llama.context_length": self.server.ollama_context,
        }
        self._send(*((200, {"model_info": facts}) if self.server.ollama_context else (404, {})))

    def _answer(self, call):
        self.server.calls.append(call)
        reply = self.server.script(call)
        self.server.closing.wait(self.server.latency - (time.monotonic() - call.arrived))
        if isinstance(reply, Trickle):
            self.send_response(200)
            self.end_headers()
            while not self.server.closing.wait(0.02):
                self.wfile.write(b" ")
        elif isinstance(reply, Fail):
            error = {"type": "error", "error": {"type": "error", "message": reply.message}}
            body = {"error": reply.message} if call.path == "/api/chat" else error
            self._send(reply.status, body, reply.headers)
        else:
            say = reply if isinstance(reply, Say) else Say(_as_text(reply))
            read = len(call.text) // 4 if say.input_tokens is None else say.input_tokens
            written = len(say.text) // 4 if say.output_tokens is None else say.output_tokens
            self.server.billed.append((read, written))
            self._send(200, _FORMATS[call.path](say, read, written) | say.extra)

    def _send(self, status, body, headers=None):
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(data)))
        for name, value in (headers or {}).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *arguments):
        pass


def _as_text(reply):
    if isinstance(reply, str):
        return reply
    return json.dumps(reply) if isinstance(reply, dict) else reply.model_dump_json()


def _openai(say, read, written):
    message = {"role": "assistant", "content": say.text}
    reason = "length" if say.cut_off else "stop"
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "created": 0,
        "model": "scripted",
        "choices": [{"index": 0, "message": message, "finish_reason": reason}],
        "usage": {
            "prompt_tokens": read,
            "completion_tokens": written,
            "total_tokens": read + written,
        },
    }


def _anthropic(say, read, written):
    thinking = {"type": "thinking", "thinking": '{"not": "the answer"}', "signature": ""}
    return {
        "id": "msg_1",
        "type": "message",
        "role": "assistant",
        "model": "scripted",
        "content": [thinking, {"type": "text", "text": say.text}],
        "stop_reason": "max_tokens" if say.cut_off else "end_turn",
        "usage": {"input_tokens": read, "output_tokens": written},
    }


def _ollama(say, read, written):
    return {
        "message": {"role": "assistant", "content": say.text},
        "done": True,
        "done_reason": "length" if say.cut_off else "stop",
        "prompt_eval_count": read,
        "eval_count": written,
    }


_FORMATS = {"/v1/chat/completions": _openai, "/v1/messages": _anthropic, "/api/chat": _ollama}
