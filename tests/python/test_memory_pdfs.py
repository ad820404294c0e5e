"""Printed cards, read back by another library. The tests need DejaVu Sans on this computer."""

import os
from pathlib import Path

import numpy as np
import pdfplumber
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from reportlab import rl_config

import gridpuzzle as gp
from gridpuzzle import memory


def box(rect):
    return rect["x0"], rect["top"], rect["x1"], rect["bottom"]


def faces_of(path):
    """The lines on each card, all of whose letters must be readable and stay clear of the cuts."""
    faces = []
    with pdfplumber.open(path) as pdf:
        for page in pdf.pages[::2]:
            cuts = [rect for rect in page.rects if rect["stroke"]]
            cards = [page.within_bbox(tuple(np.add(box(rect), (8, 8, -8, -8)))) for rect in cuts]
            assert sum(len(card.chars) for card in cards) == len(page.chars)
            assert all(char["size"] > 6.9 for char in page.chars)
            faces += [card.extract_text(x_tolerance=1) for card in cards]
    return faces


def shapes_of(face, tmp_path, **options):
    """For each piece of ink on that face, from left to right: its width and its height, in pixels."""
    with pdfplumber.open(memory.write_cards([face, "x"], tmp_path / "ink.pdf", force=True, **options)) as pdf:
        card = pdf.pages[0].crop(tuple(np.add(box(pdf.pages[0].rects[0]), (10, 10, -10, -10))))
        ink = np.asarray(card.to_image(resolution=200).original.convert("L")) < 128
    edges = np.flatnonzero(np.diff(ink.any(axis=0))).reshape(-1, 2) + 1
    return [(end - start, np.ptp(np.flatnonzero(ink[:, start:end].any(axis=1)))) for start, end in edges]


@pytest.fixture
def font(tmp_path):
    """With PostScript outlines, as most Chinese fonts have. 猫 is a tall bar, 犬 a flat one, and 鳥 is left blank."""
    sizes = {".notdef": (0, 0), "cat": (100, 800), "dog": (800, 100), "bird": (0, 0)}
    outlines = {}
    for name, (width, height) in sizes.items():
        pen = T2CharStringPen(1000, None)
        if width:
            pen.moveTo((0, 0))
            for point in [(width, 0), (width, height), (0, height)]:
                pen.lineTo(point)
            pen.closePath()
        outlines[name] = pen.getCharString()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder([*sizes])
    builder.setupCharacterMap({ord("猫"): "cat", ord("犬"): "dog", ord("鳥"): "bird"})
    builder.setupCFF("Bars", {}, outlines, {})
    builder.setupHorizontalMetrics(dict.fromkeys(sizes, (1000, 0)))
    builder.setupHorizontalHeader()
    builder.save(tmp_path / "bars.otf")
    return tmp_path / "bars.otf"


@pytest.mark.parametrize(("paper", "size"), [("a4", (595.3, 841.9)), ("letter", (612, 792))])
def test_each_face_has_a_card_and_a_back_behind_it(tmp_path, paper, size):
    deck = [*((f"word {number}", number) for number in range(7)), "taxi"]
    path = memory.write_cards(deck, tmp_path / "new" / "cards.pdf", paper=paper)
    assert sorted(faces_of(path)) == sorted(map(str, memory.Game.from_deck(deck).letters.flat))
    with pdfplumber.open(path) as pdf:
        assert [len(page.rects) for page in pdf.pages] == [12, 12, 4, 4]
        for fronts, backs in zip(pdf.pages[::2], pdf.pages[1::2], strict=True):
            assert ((backs.width, backs.height), backs.chars) == (pytest.approx(size, abs=0.1), [])
            for front, back in zip(fronts.rects, backs.rects, strict=True):
                behind = size[0] - back["x1"], back["top"], size[0] - back["x0"], back["bottom"]
                assert np.subtract(behind, box(front)) == pytest.approx([12, 12, -12, -12], abs=0.1)
                assert min(front["x0"], front["top"], size[0] - front["x1"], size[1] - front["bottom"]) > 36


@pytest.mark.parametrize(
    ("face", "printed"),
    [
        *((face, face) for face in ["кошка", "γάτα", "żółć", "<b>&lt;", "(a\\b) Tj", "Geschwindigkeitsbegrenzung"]),
        ("Vie\u0323\u0302t", "Việt"),
        ("mother-in-law's \t tongue", "mother-\nin-law's\ntongue"),
    ],
)
def test_words_stay_text(tmp_path, face, printed):
    assert faces_of(memory.write_cards([face, "x"], tmp_path / "cards.pdf"))[:2] == [printed] * 2


@pytest.mark.parametrize("face", ["Donaudampfschifffahrtsgesellschaftskapitän", "W" * 200, "a long phrase, " * 13])
def test_long_words_fit(tmp_path, face):
    printed = faces_of(memory.write_cards([face, "x"], tmp_path / "cards.pdf"))[0]
    assert "".join(printed.split()) == "".join(face.split())


def test_right_to_left_words_are_ordered_and_joined(tmp_path):
    # Yod is short and vav of full height, and the final nun goes below the line.
    nun, vav, yod = (height for _, height in shapes_of("יו ן", tmp_path))
    assert nun > vav > yod
    assert len(shapes_of("محمد", tmp_path)) == 1


def test_an_accent_without_a_letter_of_its_own_sits_on_its_letter(tmp_path):
    (plain,), (stressed,) = shapes_of("ю", tmp_path), shapes_of("ю\u0301", tmp_path)
    assert (stressed[0], stressed[1] > 1.2 * plain[1]) == (pytest.approx(plain[0], abs=2), True)


def test_a_letter_that_the_font_lacks_takes_another_font(command, font, tmp_path):
    status, _, err = command("memory pdf --deck - --out cards.pdf", stdin="cat,猫\ndog,犬")
    assert (status, "'猫' (U+732B)" in err, "--font" in err, os.listdir()) == (2, True, True, ["bars.otf"])
    assert command("memory pdf --deck - --out cards.pdf --font", font, stdin="cat,猫\ndog,犬").status == 0
    assert faces_of("cards.pdf")[::2] == ["cat", "dog"]
    tall, flat, _ = shapes_of("猫犬 l", tmp_path, fonts=[font])
    assert (tall[1] / tall[0], flat[0] / flat[1]) == pytest.approx((8, 8), abs=1.5)
    with pytest.raises(gp.Error, match="needs '鳥'"):
        memory.write_cards("猫鳥", "blank.pdf", fonts=[font])
    with pytest.raises(gp.Error, match="is an input"):
        memory.write_cards("猫犬", font, fonts=[font], force=True)


def test_western_letters_need_no_font_on_the_computer(tmp_path, monkeypatch):
    folders = [folder for folder in rl_config.TTFSearchPath if "reportlab" in folder]
    monkeypatch.setattr("reportlab.rl_config.TTFSearchPath", folders)
    assert faces_of(memory.write_cards({"Bär": "été", "x": "y"}, tmp_path / "a.pdf"))[:2] == ["Bär", "été"]
    with pytest.raises(gp.Error, match=r"needs 'ж' \(U\+0436\), which is in none of the fonts \(Vera.ttf\)"):
        memory.write_cards("жx", tmp_path / "b.pdf")


@pytest.mark.parametrize(
    ("deck", "cause"),
    [
        (["שלום 12", "x"], "right-to-left"),
        (["cat قطة", "x"], "right-to-left"),
        (["٣ - ٢", "x"], "right-to-left"),
        (["☺\u200d♀", "x"], "in none of the fonts"),
        (["a\x1b[2J", "x"], "control character"),
        (["\u200b", "x"], "blank card"),
        (["é", "e\u0301"], "share a face"),
        ([7, "7"], "share a face"),
        (["a" * 201, "x"], "at most 200"),
        (["ᙱ" * 200, "x"], "too long to fit"),
        (["x"], "2 to 1000 pairs, but got 1"),
        (range(1001), "2 to 1000 pairs, but got 1001"),
    ],
)
def test_what_would_print_wrong_is_refused(tmp_path, deck, cause):
    with pytest.raises(gp.Error, match=cause):
        memory.write_cards(deck, tmp_path / "cards.pdf")
    assert not os.listdir(tmp_path)


def test_a_file_is_replaced_only_by_force_and_by_whole_cards(command):
    Path("cards.pdf").write_text("mine")
    Path("font.ttf").write_text("no font")
    for flags, cause in [
        ("", "cards.pdf exists already: add --force"),
        ("--force --font font.ttf", "font.ttf is no font"),
        ("--force --font gone.ttf", "gone.ttf: No such file"),
    ]:
        status, _, err = command(f"memory pdf --deck - --out cards.pdf {flags}", stdin="cat\ndog")
        assert (status, cause in err, Path("cards.pdf").read_text()) == (2, True, "mine"), err
    assert command("memory pdf --deck - --out cards.pdf --force", stdin="cat\ndog").status == 0
    assert Path("cards.pdf").read_bytes() == memory.write_cards(["cat", "dog"], "again.pdf").read_bytes()


def printed(command, deck, flags=""):
    Path("deck.csv").write_bytes(deck)
    status, _, err = command(f"memory pdf --deck deck.csv --out cards.pdf --force {flags}")
    assert (status, err) == (0, "")
    return faces_of("cards.pdf")


def refusal(command, deck):
    Path("deck.csv").write_bytes(deck)
    status, out, err = command("memory pdf --deck deck.csv --out cards.pdf")
    assert (status, out, Path("cards.pdf").exists()) == (2, "", False)
    assert command("memory play --deck deck.csv --seed 1") == (status, out, err)
    return err


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("utf-8", "кот пёс"),
        ("utf-8-sig", "кот пёс"),
        ("utf-16", "кот пёс"),
        ("cp1252", "Kätzchen Straße"),
        ("cp1252", "mère père"),
        ("cp1252", "niño pájaro"),
    ],
)
def test_a_deck_in_unicode_or_a_western_language_needs_no_flag(command, encoding, words):
    cat, dog = words.split()
    assert printed(command, f"cat;{cat}\r\ndog;{dog}\r\n;\r\n".encode(encoding)) == ["cat", cat, "dog", dog]


def test_a_list_of_western_words_from_notepad_needs_no_flag(command):
    assert printed(command, "Kätzchen\r\nStraße".encode("cp1252")) == ["Kätzchen"] * 2 + ["Straße"] * 2


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("cp1251", "кот пёс"),
        ("cp1250", "kočka pes"),
        ("cp1250", "żółw książka"),
        ("cp1253", "γάτα σκύλος"),
        ("cp1254", "kuş ağaç"),
        ("mac-roman", "Kätzchen Hund"),
    ],
)
def test_a_deck_in_another_code_page_is_refused_until_that_is_named(command, encoding, words):
    cat, dog = words.split()
    deck = f"cat;{cat}\r\ndog;{dog}\r\n".encode(encoding)
    assert "--encoding" in refusal(command, deck)
    assert printed(command, deck, f"--encoding {encoding}") == ["cat", cat, "dog", dog]


def test_a_semicolon_among_commas_is_refused_until_the_separator_is_named(command):
    deck = b"cat,Katze\ndog,Hund\nrun; jog,laufen\n"
    assert "line 1 a comma and no semicolon: say --separator semicolon or --separator comma" in refusal(command, deck)
    faces = ["cat", "Katze", "dog", "Hund", "run; jog", "laufen"]
    assert printed(command, deck, "--separator comma") == faces
    for first_line in (b"sep=,\n", b'"sep=,",\n'):
        assert printed(command, first_line + deck) == faces


@pytest.mark.parametrize(
    ("deck", "faces"),
    [
        (b'cat,Katze\nlaufen,"run; jog"', "cat|Katze|laufen|run; jog"),
        (b"cat;Katze, die\ndog;Hund, der", "cat|Katze, die|dog|Hund, der"),
        (b"cat;Katze\ndog;Hund\nyes, sir", "cat|Katze|dog|Hund|yes, sir|yes, sir"),
        (b'"yes, sir"\n"no, sir"', "yes, sir|yes, sir|no, sir|no, sir"),
        (b'12" disc\tLP\n"say ""a"""\tb', '12" disc|LP|say "a"|b'),
    ],
)
def test_a_separator_that_is_clearly_part_of_a_face_stays_in_it(command, deck, faces):
    assert printed(command, deck) == faces.split("|")


def test_an_open_quote_does_not_swallow_the_cards_after_it(command):
    assert "line 3 opens a quote" in refusal(command, b'cat,Katze\ndog,Hund\n"owl,Eule\nelk,Elch')
