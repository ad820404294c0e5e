import json
from pathlib import Path

SITE = Path(__file__).parents[2] / "examples" / "web"


def test_the_sites_campaign_is_what_its_recorded_command_writes(command):
    program, *words = json.loads((SITE / "package.json").read_text())["scripts"]["campaign"].split()
    pack = Path(words[words.index("--out") + 1])
    pack.parent.mkdir(parents=True)
    assert (program, command(" ".join(words)).status) == ("gridpuzzle", 0)
    assert json.loads(pack.read_text()) == json.loads((SITE / pack).read_text()), "run `npm run campaign`"
