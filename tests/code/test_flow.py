"""In these programs every call of `yes...` can run, and no call of `no...` can."""

import re
from textwrap import dedent

import pytest

PROGRAMS = {
    "constants": """
        USE, KIND = False, "b"
        if USE: no1()
        elif KIND == "a": no2()
        elif KIND in ("b", "c"): yes1()
        else: no3()
        x = no4() if USE else yes2()
        USE and no5()
    """,
    "unknown values keep both branches": """
        if coin(): yes1()
        else: yes2()
        mode = "a"
        if coin(): mode = "b"
        if mode == "a": yes3()
        elif mode == "b": yes4()
    """,
    "a loop changes a variable": """
        best = None
        for batch in loader:
            if best is None: yes1()
            else: yes2()
            best = batch
        done = False
        while coin():
            if done: yes3()
            done = True
    """,
    "a loop changes a list and a dict": """
        seen, table = [], {}
        for x in data:
            if seen: yes1()
            if "k" in table: yes2()
            seen.append(x)
            table["k"] = x
    """,
    "a method changes an attribute": """
        class Cache:
            def __init__(self): self.full = False
            def step(self):
                if self.full: yes1()
                self.full = True
        cache = Cache()
        for _ in range(9): cache.step()
    """,
    "a function changes a global": """
        ready = False
        def prepare():
            global ready
            ready = True
        def use():
            if ready: yes1()
        for _ in data:
            use()
            prepare()
    """,
    "a setting changes between calls": """
        cfg = {"mode": "a"}
        def run():
            if cfg["mode"] == "a": yes1()
            elif cfg["mode"] == "b": yes2()
            else: no1()
        run()
        cfg["mode"] = "b"
        run()
    """,
    "an early return": """
        def pick(flag):
            if flag: return yes1()
            no1()
        def maybe(box):
            if coin(): return
            box["on"] = False
        box = {"on": True}
        pick(True); maybe(box)
        if box["on"]: yes2()
    """,
    "an optional import": """
        try:
            import fast
            HAVE = True
        except ImportError:
            HAVE = False
        if HAVE: yes1()
        else: yes2()
    """,
    "dead definitions and unused layers": """
        class Gate(nn.Module):
            def forward(self, x): return no1(x)
        class Block(nn.Module):
            def forward(self, x): return yes1(x)
        class Net(nn.Module):
            def __init__(self):
                self.gate = Gate()
                self.norm = nn.no2()
                self.body = nn.Sequential(*[Block() for _ in range(3)])
            def forward(self, x): return self.body(x)
            def other(self): no3()
        def helper(): no4()
        Trainer().fit(Net())
    """,
    "registries, inheritance and dataclasses": """
        @dataclass
        class Config:
            act: str = "a"
            deep: bool = False
        class Base(nn.Module):
            def __init__(self, config):
                self.act = {"a": lambda x: no1(x), "b": lambda x: yes1(x)}[config.act]
                self.deep = getattr(config, "deep", True)
            def forward(self, x): return no2(x) if self.deep else self.head(self.act(x))
            def head(self, x): no3()
        class Net(Base):
            def __init__(self, **options): super().__init__(Config(**options))
            def head(self, x): yes2()
        print(Net(act="b")(data))
    """,
    "an unknown key may be any": """
        def a(): yes1()
        def b(): yes2()
        print({"a": a, "b": b}[choose()]())
    """,
    "callbacks and hooks": """
        def objective(trial): yes1()
        class Data(Dataset):
            def __getitem__(self, i): return yes2()
        class Lit(pl.LightningModule):
            def __init__(self, kind="x"): self.save_hyperparameters()
            def training_step(self, batch): return yes3() if self.hparams.kind == "x" else no1()
        study.optimize(objective)
        trainer.fit(Lit(), DataLoader(Data()))
    """,
    "objects that pass through unknown code": """
        class Model:
            def predict(self): yes1()
        shuffled([Model()])[0].predict()
    """,
    "a layer that its framework builds late": """
        class Dense(keras.layers.Layer):
            def call(self, x): return x @ self.kernel
            def build(self, shape):
                self.kernel = yes1(shape)
                super().build(shape)
        keras.Sequential([Dense()]).fit(data)
    """,
    "a guard that starts nothing": """
        def solve(): yes1()
        if __name__ == "__main__": pass
    """,
    "state restored from a checkpoint": """
        class Job:
            def __init__(self, work): self.work, self.fresh = work, True
            def restore(self):
                for key, value in load().items(): self.__dict__[key] = value
            def run(self): return self.work(1) if self.fresh else yes2()
        job = Job(lambda n: yes1() if n else None)
        if coin(): job.restore()
        job.run()
    """,
    "a default that is set again": """
        cfg = Namespace()
        cfg.kind = "no1"
        cfg.kind = "yes1"
        print(cfg.kind)
    """,
    "match": """
        match "b":
            case "a": no1()
            case "b" | "c": yes1()
            case _: no2()
    """,
    "comments and docstrings": '''
        """no1()"""
        yes1("# yes2()",  # no2()
             1)
    ''',
    "a bias that is switched off": """
        class Dense(nn.Linear):
            def forward(self, x):
                if self.bias is None: return yes1(x)
                return no1(x)
        fit(Dense(4, 4, bias=False))
    """,
    "a branch whose layer is never built": """
        class Block(nn.Module):
            def __init__(self, cross=False):
                if cross: self.cross, self.late = Attention(), Attention()
            def grow(self): self.late = Attention()
            def forward(self, x, memory=None):
                if memory is not None:
                    x = self.cross(no1(x))
                if coin():
                    x = self.late(yes1(x))
        fit(Block())
    """,
    "recursion": """
        def walk(n):
            if n > 40: return yes1()
            return walk(n + 1)
        print(walk(0))
    """,
}


def calls(text, kind):
    return set(re.findall(rf"\b{kind}\d", text))


@pytest.mark.parametrize("name", PROGRAMS)
def test_only_what_can_run_is_live(live, name):
    text = live(PROGRAMS[name])
    assert calls(text, "yes") == calls(PROGRAMS[name], "yes")
    assert not calls(text, "no")


def test_branches_read_as_they_run(live):
    text = live("""
        KIND = "c"
        if KIND == "a":
            a()
        elif KIND == "b":
            b()
        elif coin():
            c()
        elif KIND == "d":
            d()
        else:
            e(KIND)
    """)
    assert [line for line in text.split("\n") if line] == dedent("""\
        KIND = "c"
        if coin():
            c()
        else:
            e(KIND)  # KIND = 'c'""").split("\n")


def test_pruning_keeps_the_structure(live):
    text = live("""
        def run(split=False):
            for block in blocks:
                if coin():
                    logger.info("skipped")
                else:
                    block()
            if split:
                return parts()
            else:
                if split: a()
                else: b()
                return total(
                    1)
        print(run())
    """)
    expected = dedent("""\
        def run():
            for block in blocks:
                if coin():
                    pass
                else:
                    block()
            b()
            return total(
                1)""")
    assert expected in re.sub(r"\n+", "\n", text)
