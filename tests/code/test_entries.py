"""Entry points, and the flags and config files that decide what runs."""

import json

import pytest

from spacewright.papers.code import read_code, read_code_text

TRAIN = """
    import argparse
    from models import build
    parser = argparse.ArgumentParser()
    parser.add_argument("--core", default="attention", help="transformer or not")
    parser.add_argument("--window-norm", action="store_true")
    parser.add_argument("--unread", default="wavelet")
    parser.add_argument("--depth", type=int, default=2)
    if __name__ == "__main__":
        build(parser.parse_args())
"""
MODELS = """
    def build(args):
        if args.window_norm:
            normalise()
        return GRU(args.depth) if args.core == "gru" else Attention()
"""
LIBRARY = {
    "lib/__init__.py": "",
    "lib/acts.py": """
        class Fast(nn.Module):
            def forward(self, x): return fast(x)
        class Slow(nn.Module):
            def forward(self, x): return slow(x)
        ACTS = {"fast": Fast, "slow": Slow}
    """,
    "lib/owl/__init__.py": "",
    "lib/owl/config.py": """
        class OwlConfig:
            def __init__(self, act="slow", rotary=False, unread="experts"):
                self.act = act
                self.rotary = rotary
                self.unread = unread
    """,
    "lib/owl/model.py": """
        from ..acts import ACTS
        from .config import OwlConfig
        class OwlModel(nn.Module):
            def __init__(self, config: OwlConfig):
                self.act = ACTS[config.act]()
                self.rotary = config.rotary
            def forward(self, x):
                return self.act(rotate(x) if self.rotary else x)
        class OwlForTagging(nn.Module):
            def forward(self, x): return tag(x)
    """,
}


def test_defaults_hold_without_a_run_script(live):
    text = live({"train.py": TRAIN, "models.py": MODELS})
    assert 'default="attention"' in text and "Attention()" in text
    assert not any(word in text for word in ("GRU", "norm", "wavelet", "transformer"))


@pytest.mark.parametrize(
    "script",
    [
        "# python train.py --core attention\npython train.py --core gru --window-norm",
        'C=gru\npython -u "$(dirname "$0")/train.py" \\\n --core="$C" --window-norm "$@" >x 2>&1',
        'FLAGS="--core gru --window-norm"\ncd x && torchrun --nproc 2 -m train $FLAGS | tee log',
        "CUDA_VISIBLE_DEVICES=0 python3 train.py --core ${CORE:-gru} --window-norm\r\n",
    ],
)
def test_a_run_script_overrides_defaults(live, script):
    text = live({"train.py": TRAIN, "models.py": MODELS, "run.sh": script})
    assert "GRU(args.depth)  # args.depth = 2" in text and "normalise()" in text
    assert "attention" not in text.lower()


def test_a_computed_flag_prunes_nothing(live):
    script = "for c in gru x; do python train.py --core $c $EXTRA; done"
    text = live({"train.py": TRAIN, "models.py": MODELS, "run.sh": script})
    assert all(word in text for word in ("GRU(", "Attention()", "normalise()"))


@pytest.mark.parametrize(
    ("name", "content", "loader"),
    [
        ("c.yaml", "model:\n  core: gru  # or lstm\n  spare: wavelet\n", "yaml.safe_load"),
        ("c.json", '{"model": {\n\t"core": "gru",\n\t"spare": "wavelet"}}', "json.load"),
        ("c.toml", '[model]\ncore = "gru"\nspare = "wavelet"\n', "tomllib.load"),
    ],
)
def test_config_files_decide(live, name, content, loader):
    script = f"""
        import json, os, tomllib, yaml
        with open(os.path.join(os.path.dirname(__file__), "conf", "{name}")) as file:
            cfg = {loader}(file)
        fit(GRU(cfg["model"]["core"]) if cfg["model"]["core"] == "gru" else LSTM())
    """
    text = live({"main.py": script, f"conf/{name}": content})
    assert "# cfg.model.core = 'gru'" in text
    assert "lstm" not in text.lower() and "wavelet" not in text


@pytest.mark.parametrize(
    ("variant", "kept", "gone"), [("", "conv", "mix"), ("mixer", "mix", "conv")]
)
def test_hydra_composes_and_instantiates(live, variant, kept, gone):
    files = {
        "train.py": """
            import hydra
            @hydra.main(config_path="conf", config_name="config")
            def main(cfg): fit(hydra.utils.instantiate(cfg.model))
            if __name__ == "__main__": main()
        """,
        "conf/config.yaml": "defaults:\n  - model: cnn\nwidth: 8\n",
        "conf/model/cnn.yaml": "_target_: nets.A\nwidth: ${width}\n",
        "conf/model/mixer.yaml": "_target_: nets.B\nwidth: ${width}\n",
        "nets.py": "def A(width): return conv(width)\ndef B(width): return mix(width)\n",
    }
    text = live(files, variant=variant)
    assert f"{kept}(width)  # width = 8" in text and f"{gone}(" not in text


def test_a_registry_is_searched_for_the_name_in_a_setting(live):
    nets = '@NETS.register("b")\ndef one(): bee()\n@NETS.register("c")\ndef two(): sea()\n'
    text = live({"main.py": 'cfg = {"net": "b"}\nfit(NETS.get(cfg["net"]))', "nets.py": nets})
    assert "bee()" in text and "sea()" not in text


@pytest.mark.parametrize("spec", ["lib/owl", "lib/owl/model.py"])
def test_a_library_starts_at_its_model_with_the_default_config(live, spec):
    text = live(LIBRARY, spec)
    assert 'act="slow"' in text and "config.act = 'slow'" in text and "slow(x)" in text
    assert not any(word in text for word in ("fast", "rota", "experts", "tag("))


def test_the_variant_names_another_class(live):
    text = live(LIBRARY, "lib/owl", variant="owl for tagging")
    assert "tag(x)" in text and "slow" not in text


def test_flags_come_first_and_then_the_model(write):
    script = "class Net(nn.Module):\n    def forward(self, x): return x * 2\nfit(Net())\n"
    root = write({"m/train.py": script, "m/run.sh": "python train.py"})
    found = [(p.id, p.file, p.section, p.part, p.lines) for p in read_code("m", root).passages]
    assert found == [
        ("c1", "m/run.sh", "", "setup", (1, 1)),
        ("c2", "m/train.py", "Net.forward", "method", (1, 2)),
        ("c3", "m/train.py", "", "setup", (3, 3)),
    ]


def test_a_notebook_is_its_code_cells(live):
    cells = [
        {"cell_type": "markdown", "source": ["A transformer"]},
        {"cell_type": "code", "source": ["!pip install prophet\n", "deep = False"]},
        {"cell_type": "code", "source": "fit(MLP() if deep else Ridge())"},
    ]
    assert live({"a.ipynb": json.dumps({"cells": cells})}, "a.ipynb").strip() == "fit(Ridge())"


def test_a_lone_indented_function_keeps_its_prompt():
    text = '    def forward(self, task):\n        # debate\n        return ask("Think # hard")\n'
    (passage,) = read_code_text(text, "step 3").passages
    assert passage.file == "step 3"
    assert passage.live == 'def forward(self, task):\n\n    return ask("Think # hard")'


def test_python_that_does_not_parse_is_split_as_text():
    reading = read_code_text("def f(:\n    gru()  # lstm\n", "step 4")
    assert reading.passages[0].live == "def f(:\n    gru()"
    assert "does not parse" in reading.warnings[0]


def test_other_languages_are_split_as_text(write):
    source = "".join(f"int f{n}() {{\n  return {n}; // lie\n}}\n\n" for n in range(200))
    passages = read_code("a.cpp", write({"a.cpp": source})).passages
    assert len(passages) > 1
    for passage in passages:
        first, last = passage.lines
        assert passage.text in "\n".join(source.split("\n")[first - 1 : last])
        assert "lie" not in passage.live
