import io
import multiprocessing
import os
import pickle
import random
import struct
import zipfile
from pathlib import Path

import pytest

from exactquiz import QuizError, limits
from exactquiz.course.inbox.submissions import Submission, Submitter, collect
from kit import refusal, write

pytestmark = pytest.mark.usefixtures("here")

RECEIPT = """Name: Ann Sample (a_sample)
Assignment: HW_1
Current Grade: Needs Grading

Submission Field:
{}

Comments:
There are no student comments for this assignment.

Files:
No files were attached to this submission.
"""
NOTHING_TYPED = RECEIPT.format("There is no student submission text data for this assignment.")
CANVAS_PAGE = """<!DOCTYPE html>
<html><head>
  <title>Homework 1: Ann Sample</title>
</head>
<body>
<h1>Homework 1: Ann Sample</h1>
<div style="width: 600px;">
  {}
</div>
</body></html>"""


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", compression) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def download(files):
    Path("subs.zip").write_bytes(files if isinstance(files, bytes) else zipped(files))
    return collect([Path("subs.zip")])


def outcomes(submissions):
    def outcome(one):
        try:
            return one.ignored or one.read().decode()
        except QuizError as error:
            return error.problem

    return {one.source.partition("/")[2]: outcome(one) for one in submissions}


MOODLE = Submitter("moodle:3", "Ann Sample", ("Participant 3",))
CANVAS = Submitter("canvas:1234", "sampleann", ("1234",))
BRIGHTSPACE = Submitter("brightspace:10001", "Ann Sample - Mock")


@pytest.mark.parametrize(
    ("path", "submitter", "file_name", "order", "late"),
    [
        ("Ann Sample_3_assignsubmission_file/my_answers.txt", MOODLE, "my_answers.txt", None, False),
        ("Ann Sample_3_assignsubmission_file_/work/answers.txt", MOODLE, "answers.txt", None, False),
        ("Ann Sample_3_assignsubmission_file_my_answers.txt", MOODLE, "my_answers.txt", None, False),
        ("Ann Sample_3_assignsubmission_onlinetext/onlinetext.html", MOODLE, "onlinetext.txt", None, False),
        ("Ann Sample_3_assignsubmission_onlinetext_onlinetext.html", MOODLE, "onlinetext.txt", None, False),
        ("Ann Sample_3_assignsubmission_file/dummybo_9_500_answers.txt", MOODLE, "dummybo_9_500_answers.txt", None, False),
        ("Participant_3_assignsubmission_file/answers.txt", MOODLE._replace(name=""), "answers.txt", None, False),
        ("sampleann_1234_500_my_1_2_answers.txt", CANVAS, "my_1_2_answers.txt", (500, 0), False),
        ("sampleann_LATE_1234_501_answers-2.txt", CANVAS, "answers-2.txt", (501, 2), True),
        ("sampleann_1234_500_a_2026_10_12.txt", CANVAS, "a_2026_10_12.txt", (500, 0), False),
        ("sampleann_1234_text.html", CANVAS, "text.txt", None, False),
        ("sampleann_1234_link.html", CANVAS, "link.html", None, False),
        ("sampleann_1234_5_Bo_4_assignsubmission_file_a.txt", CANVAS, "Bo_4_assignsubmission_file_a.txt", (5, 0), False),
        ("LATE_anon_aB3xY_500_answers.txt", Submitter("canvas:anon_aB3xY"), "answers.txt", (500, 0), True),
        ("HW 1_as1_attempt_2026-10-09-23-59-01_answers.txt", Submitter("blackboard:as1", "", ("as1",)), "answers.txt", (2026, 10, 9, 23, 59, 1), False),
        ("10001-500001 - Ann Sample - Mock - Oct 10, 2026 1222 AM/a - b.txt", BRIGHTSPACE, "a - b.txt", (2026, 10, 10, 0, 22), False),
        ("10001-500001 - Ann Sample - Mock - Oct 9, 2026 122 PM - answers.txt", BRIGHTSPACE, "answers.txt", (2026, 10, 9, 13, 22), False),
        ("10001-500001 - Ann Sample - Mock - 9 October 2026 1322/answers.txt", BRIGHTSPACE, "answers.txt", (2026, 10, 9, 13, 22), False),
        ("10001-500001 - Ann Sample - Mock - 9 août 2026 1322/answers.txt", BRIGHTSPACE, "answers.txt", None, False),
        ("s1/answers_1_2_final.txt", None, "answers_1_2_final.txt", None, False),
        ("hw_1_2_final.txt", None, "hw_1_2_final.txt", None, False),
        ("ann_2026_10_12_v2.txt", None, "ann_2026_10_12_v2.txt", None, False),
        ("ml_101_2027_week1/s1/answers.txt", None, "answers.txt", None, False),
    ],
)  # fmt: skip
def test_what_a_name_tells(path, submitter, file_name, order, late):
    (one,) = download({path: "x"})
    assert (one.submitter, one.file_name, one.order, one.late) == (submitter, file_name, order, late)
    assert (one.source, one.ignored) == (f"subs.zip/{path}", "")


def test_a_student_cannot_name_a_file_as_another_lms_would():
    forged = "sampleann_1234_500_HW_bo_attempt_2026-10-09-23-59-01_answers.txt"
    assert download({"dummybo_9_400_answers.txt": "", forged: ""})[1].submitter == CANVAS


def test_blackboard_receipts():
    first, second = "HW_1_a_sample_attempt_2026-10-01-10-00-00", "HW_1_a_sample_attempt_2026-10-02-10-00-00"
    files = {
        f"{first}.txt": NOTHING_TYPED.replace("\n", "\r\n"),
        f"{first}_answers.txt": "uploaded",
        f"{second}.txt": RECEIPT.format("<p>[sheet]</p><p>x = 1</p>"),
    }
    found = download(files)
    assert list(outcomes(found).values()) == ["Blackboard's receipt for the attempt", "uploaded", "[sheet]\nx = 1\n"]
    assert {one.submitter for one in found} == {Submitter("blackboard:a_sample", "Ann Sample", ("a_sample",))}
    assert found[0].order == found[1].order < found[2].order


def test_typed_work_in_a_receipt_of_another_language_is_not_passed_over():
    (one,) = download({"HW_as1_attempt_2026-10-01-10-00-00.txt": "Nombre: Ann (as1)\nCampo:\n<p>[sheet]</p>\n"})
    assert not one.ignored
    assert "Answers were typed into Blackboard" in refusal(one.read)


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<p>[a]</p>\n<p>x&nbsp;= 1 &lt; 2</p><p>&nbsp;</p><p>y =\n<b>−2</b></p>", "[a]\nx = 1 < 2\n\ny = −2\n"),
        ("<div>x = 1<br />\ny = 2<br></div><div>z = 3</div>", "x = 1\ny = 2\nz = 3\n"),
        ("<pre>x = 1\ny = 2</pre>", "x = 1\ny = 2\n"),
        ("x = 1\ny = a<b", "x = 1\ny = a<b\n"),
        ("<h1>[a]</h1><p>x = 3<sup>2</sup><!-- note --></p><style>p {}</style>", "[a]\nx = 3^(2)\n"),
        ("<p>m =</p><table><tr><td>1</td><td>0</td></tr><tr><td>0</td><td>2</td></tr></table>", "m =\n1 0\n0 2\n"),
        ("<p>m =</p><table><tr><td><p>1</p></td><td><p>0</p></td></tr><tr><td>0<br></td><td>2</td></tr></table>", "m =\n1 0\n0 2\n"),
        ('<p>x = <img data-equation-content="\\frac{1}{2}"></p><p>y = <img src="a.png"></p>', "x = \\frac{1}{2}\ny = (image)\n"),
        ("<p>x = <s>0.5</s>0.7</p>", "x = 0.7\n"),
        ("<p>x = <![if]> <a b='</p>", "x = <![if]> <a b='\n"),
    ],
)  # fmt: skip
def test_typed_text(markup, text):
    pages = {
        "sampleann_1234_text.html": CANVAS_PAGE.format(markup),
        "Ann Sample_3_assignsubmission_onlinetext/onlinetext.html": f"<!DOCTYPE html><html><body>{markup}</body></html>",
        "HW_as1_attempt_2026-10-01-10-00-00.txt": RECEIPT.format(markup),
    }
    assert list(outcomes(download(pages)).values()) == [text] * 3


MIXED = {
    "all/10001-500001 - Zoë Sample - Oct 10, 2026 1022 AM/answers.txt": "zoe",
    "all/10001-500001 - Zoë Sample - Oct 10, 2026 1022 AM/index.html": "her own",
    "all/10002-500001 - Bo Dummy - Oct 10, 2026 1023 AM/work.zip": zipped({"w/answers.txt": "bo", "w/.DS_Store": ""}),
    "all/HW_as1_attempt_2026-10-01-10-00-00.txt": NOTHING_TYPED,
    "all/index.html": "",
    "all/s3/~$answers.docx": "",
    "__MACOSX/all/._index.html": "",
}


def test_every_file_is_accounted_for():
    assert list(outcomes(download(MIXED)).values()) == [
        "made by the operating system or a tool",
        "zoe",
        "her own",
        "made by the operating system or a tool",
        "bo",
        "Blackboard's receipt for the attempt",
        "Brightspace's list of the submissions",
        "an editor's lock file or backup",
    ]


def test_a_folder_gives_what_its_zip_gives():
    in_zip = download(dict(reversed(MIXED.items())))
    with zipfile.ZipFile("subs.zip") as archive:
        archive.extractall("subs")
    in_folder = collect([Path("subs")])
    assert [one[1:7] for one in in_folder] == [one[1:7] for one in in_zip]
    assert outcomes(in_folder) == outcomes(in_zip)
    as_shell_expands = collect(sorted(Path("subs/all").iterdir()))
    assert [(one.submitter, one.ignored) for one in as_shell_expands if one.submitter] == [
        (one.submitter, one.ignored) for one in in_zip if one.submitter
    ]


@pytest.mark.parametrize(
    ("paths", "folders"),
    [
        (["a/b/s1/answers.txt", "a/b/s2/work/answers.txt", "__MACOSX/a/._b"], ["", "s1", "s2"]),
        (["README.txt", "a/s1/x.txt", "a/s2/x.txt"], ["", "s1", "s2"]),
        (["a/s1.txt", "a/s2.txt"], ["", ""]),
        (["a/s1/answers.txt", "a/s1/worksheet.html"], ["s1", "s1"]),
        (["s1/photo.jpg"], ["s1"]),
    ],
)
def test_the_folder_is_the_first_that_differs(paths, folders):
    assert [one.folder * (not one.ignored) for one in download(dict.fromkeys(paths, ""))] == folders


def test_a_file_given_twice_counts_once():
    file = write("subs/s1/answers.txt", "x")
    assert [one.source for one in collect([Path("subs"), file, Path("subs/../subs")])] == ["subs/s1/answers.txt"]


def test_a_download_left_zipped_in_a_folder_is_not_a_students_zip():
    Path("subs").mkdir()
    Path("subs/download.zip").write_bytes(zipped({"sampleann_1234_500_work.zip": zipped({"answers.txt": "ann"})}))
    Path("subs/s2.zip").write_bytes(zipped({"answers.txt": "bo"}))
    ann, bo = collect([Path("subs")])
    assert (ann.submitter, ann.read(), bo.folder, bo.read()) == (CANVAS, b"ann", "s2", b"bo")


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b"not a zip", "This zip is damaged or incomplete."),
        (zipped({}), "This zip is empty."),
        (zipped({"../answers.txt": ""}), "This zip holds a path that leads outside it: `../answers.txt`."),
        (zipped({"more.zip": zipped({"answers.txt": ""})}), "This is a zip within a student's zip."),
        (zipped({str(n): "" for n in range(1001)}), "This zip is over the limit of 1,000 files."),
        (zipped({"answers.txt": "x"}, zipfile.ZIP_BZIP2), "This file is packed by a method other than the usual Deflate."),
    ],
    ids=range(6),
)  # fmt: skip
def test_a_students_bad_zip_affects_that_student_alone(content, problem):
    found = download({"dummybo_9_400_answers.txt": "bo", "sampleann_1234_500_work.zip": content})
    assert list(outcomes(found).values()) == ["bo", problem]
    assert found[1].submitter == CANVAS


def test_a_bad_entry_affects_itself_alone(monkeypatch):
    monkeypatch.setattr(limits, "ANSWER_FILE_BYTES", 100)
    link = zipfile.ZipInfo("link")
    link.external_attr = 0o120777 << 16
    files = {"locked": "x", "damaged": "original", "good": "fine", "large": "x" * 101, link: "good"}
    content = bytearray(zipped(files, zipfile.ZIP_STORED).replace(b"original", b"tampered"))
    content[content.index(b"PK\x01\x02") + 8] |= 1
    found = download(bytes(content))
    assert outcomes(found) == {
        "damaged": "This file is damaged inside its zip.",
        "good": "fine",
        "large": "The file is over the limit of 100 bytes.",
        "link": "This is a link or a device, not a file.",
        "locked": "This file is locked with a password.",
    }
    assert refusal(found[0].read).startswith("subs.zip/damaged: ")


def test_links_and_pipes_in_a_folder_are_not_followed():
    write("keys/key.json", "secret")
    Path("subs").mkdir()
    Path("subs/file").symlink_to("../keys/key.json")
    Path("subs/folder").symlink_to("../keys")
    os.mkfifo("subs/pipe")
    assert list(outcomes(collect([Path("subs")])).values()) == ["This is a link or a device, not a file."] * 3


@pytest.mark.parametrize("name", ["../x", "a/../../x", "/tmp/x", "C:\\x", "a\\..\\..\\x", "../"])
def test_escaping_paths_refuse_the_zip(name):
    assert "subs.zip: This zip holds a path that leads outside it" in refusal(download, {"good.txt": "", name: ""})


def test_limits_refuse_the_zip(monkeypatch):
    monkeypatch.setattr(limits, "ZIP_BYTES", 1000)
    monkeypatch.setattr(limits, "ZIP_ENTRIES", 2)
    assert "subs.zip: Unpacked, this zip is over the limit of 1,000 bytes" in refusal(download, {"a": "0" * 1001})
    assert "over the limit of 2 files" in refusal(download, dict.fromkeys("abc", ""))
    only_the_end = struct.pack("<4s28xQ", b"PK\x06\x06", 10**7).ljust(98, b"\0")
    assert "over the limit of 2 files" in refusal(download, only_the_end)


def test_missing_and_cut_downloads():
    assert (
        refusal(collect, [Path("nowhere")]) == "nowhere: Cannot read this: No such file or directory. Check the path."
    )
    assert "subs.zip: This zip is damaged or incomplete" in refusal(download, zipped(MIXED)[:500])


def test_damage_anywhere_is_a_message():
    chance, whole, refused = random.Random(1), zipped(MIXED), 0
    for number in range(300):
        content = bytearray(whole)
        for _ in range(3):
            content[chance.randrange(len(content))] = chance.choice([0, 255, chance.randrange(256)])
        Path(f"{number}.zip").write_bytes(content)
        try:
            outcomes(collect([Path(f"{number}.zip")]))
        except QuizError:
            refused += 1
    assert 0 < refused < 300


def test_names_in_utf8_without_the_flag_and_repeated_names():
    content = zipped({"ZoXX_3_assignsubmission_file/a": "1", "ZoXX_3_assignsubmission_file/b": "2"})
    found = download(content.replace(b"XX", "ë".encode()).replace(b"file/b", b"file/a"))
    assert [(one.submitter.name, one.file_name, one.read()) for one in found] == [
        ("Zoë", "a", b"1"),
        ("Zoë", "a", b"2"),
    ]


@pytest.mark.filterwarnings("ignore:.*multi-threaded.*:DeprecationWarning")
def test_forked_processes_read_one_zip_side_by_side():
    texts = {f"{number:04}.txt": f"{number} " * 500 for number in range(2000)}
    found = download(zipped(texts, zipfile.ZIP_STORED))
    assert len(pickle.dumps(found[0])) < 1000
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert pool.map(Submission.read, found) == [text.encode() for text in texts.values()]
