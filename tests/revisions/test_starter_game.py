import json
import os
import re
import shlex
import shutil
import subprocess

import jsonschema
import pytest
import yaml

WORKFLOW = ".github/workflows/refgen.yml"
COMMIT = "0123456789abcdef0123456789abcdef01234567"


@pytest.fixture
def start(refgen, tmp_path, monkeypatch):
    """Run `init` as if pip had installed refgen from `origin`."""

    def run(origin=None):
        record = tmp_path / "site" / "refgen-0.1.0.dist-info"
        record.mkdir(parents=True)
        (record / "METADATA").write_text("Name: refgen\nVersion: 0.1.0\n")
        (record / "direct_url.json").write_text(json.dumps(origin))
        monkeypatch.syspath_prepend(record.parent)
        assert refgen("init", "mine", cwd=tmp_path).status == 0
        return tmp_path / "mine"

    return run


def from_git(url):
    return {"url": url, "vcs_info": {"vcs": "git", "commit_id": COMMIT}}


def test_the_commands_in_the_starter_s_comments_work(refgen, start):
    game = start()
    run = refgen("check", game, "--strict", "--format", "json")
    assert (run.status, run.codes(), run.json["examples"]["passed"]) == (0, [], 3)
    question = re.search(r"refgen (ask .*)", (game / "game.yaml").read_text(encoding="utf-8"))[1]
    assert refgen(*shlex.split(question), "--format", "json", cwd=game).json["value"] == "3"


def test_an_editor_finds_the_schema_and_has_no_complaint(start):
    game = start()
    text = (game / "game.yaml").read_text(encoding="utf-8")
    schema = game / re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
    jsonschema.validate(yaml.safe_load(text), json.loads(schema.read_text(encoding="utf-8")))


def test_nothing_is_overwritten(refgen, tmp_path):
    (tmp_path / ".gitignore").write_text("mine")
    assert "Left .gitignore as it was" in refgen("init", ".", cwd=tmp_path).out
    (tmp_path / "game.yaml").write_text("mine")
    for target in (tmp_path, tmp_path / "game.yaml"):
        assert refgen("init", target).status == 2
    assert (tmp_path / ".gitignore").read_text() == (tmp_path / "game.yaml").read_text() == "mine"


def test_the_workflow_installs_from_the_git_address_without_its_password(start):
    workflow = yaml.safe_load((start(from_git("https://me:secret@example.org/refgen.git")) / WORKFLOW).read_text())
    source = f"git+https://example.org/refgen.git@{COMMIT}"
    assert workflow["env"]["REFGEN_SOURCE"] == f"${{{{ vars.REFGEN_SOURCE || '{source}' }}}}"


@pytest.mark.parametrize("origin", [None, from_git("file:///home/me/refgen"), {"url": "file:///a.whl", "dir_info": {}}])
def test_the_workflow_never_holds_a_local_path(start, origin):
    assert yaml.safe_load((start(origin) / WORKFLOW).read_text())["env"] == {
        "REFGEN_SOURCE": "${{ vars.REFGEN_SOURCE }}"
    }


@pytest.mark.skipif(not shutil.which("bash"), reason="bash is not installed")
@pytest.mark.parametrize(("source", "status"), [("", 1), ("refgen", 1), ("git+https://example.org/refgen.git", 0)])
def test_the_workflow_refuses_to_install_by_name(start, source, status):
    steps = yaml.safe_load((start() / WORKFLOW).read_text())["jobs"]["build"]["steps"]
    script = 'python() { echo "would run $*"; }\n' + next(s["run"] for s in steps if s.get("name") == "Install refgen")
    done = subprocess.run(["bash", "-c", script], env={**os.environ, "REFGEN_SOURCE": source}, capture_output=True)
    assert done.returncode == status
    assert done.stdout.startswith(
        b"::error::Set the repository variable" if status else b"would run -m pip install git+"
    )


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
@pytest.mark.parametrize("origin", [None, from_git("https://example.org/refgen.git")])
def test_the_workflow_passes_actionlint(start, origin):
    done = subprocess.run(["actionlint", WORKFLOW], cwd=start(origin), capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_the_starter_builds(refgen, start):
    game = start()
    assert refgen("build", "--strict", "--to", "html", cwd=game).status == 0
    assert "Keen-eyed" in (game / "output" / "mine" / "en" / "datacards.html").read_text(encoding="utf-8")
