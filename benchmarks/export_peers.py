"""The benchmark exercise for tools that cannot draw or solve it: `export_peers.py text2qti|moocloze N OUT`."""

import random
import sys
from pathlib import Path

FEEDBACK = "A score equal to the threshold counts as positive."


def variants(count, *delimiters):
    """Distinct draws, each as a prompt and its parts: an ask, the answer, the answer under `>`, and a solution."""
    stream, seen = random.Random(1), set()
    while len(seen) < count:
        labels = [stream.randint(0, 1) for _ in range(6)]
        scores = sorted(stream.randint(1, 9) / 10 for _ in labels)
        t = stream.choice(scores)
        has_tie = any(scores[i] == scores[i + 1] and labels[i] != labels[i + 1] for i in range(5))
        if has_tie and (*labels, *scores, t) not in seen:
            seen.add((*labels, *scores, t))
            yield solved(labels, scores, t, *delimiters)


def solved(labels, scores, t, begin, end):
    """`begin` and `end` go around maths."""
    rows = list(zip(labels, scores, strict=True))
    positives, negatives = ([s for y, s in rows if y == label] for label in (1, 0))
    called, strict = [y for y, s in rows if s >= t], [y for y, s in rows if s > t]
    tp, p = sum(called), len(positives)
    auc = sum((a > b) + (a == b) / 2 for a in positives for b in negatives) / (p * len(negatives))
    ap = sum(sum(s >= a for s in positives) / sum(s >= a for s in scores) for a in positives) / p
    strict_precision = sum(strict) / len(strict) if strict else None
    given = f"Rows with labels {begin}{labels}{end} get the scores {begin}{scores}{end}."
    precision, recall = f"{begin}TP/(TP + FP) = {tp}/{len(called)}{end}.", f"{begin}TP/(TP + FN) = {tp}/{p}{end}."
    pairs = f"The share of pairs that are ranked rightly, with half for a tie, is {begin}{auc:.3f}{end}."
    mean = f"The mean of the precisions at the positive rows is {begin}{ap:.3f}{end}."
    return rf"{given} Predict 1 when {begin}p \ge {t}{end}.", [
        ("Calculate the precision.", tp / len(called), strict_precision, precision),
        ("Calculate the recall.", tp / p, sum(strict) / p, recall),
        ("Calculate the AUC.", auc, None, pairs),
        ("Calculate the average precision.", ap, None, mean),
    ]


def with_text2qti(count, out):
    """It has no question with several numbers, so each part is a question in a group of its own."""
    from text2qti.config import Config
    from text2qti.qti import QTI
    from text2qti.quiz import Quiz

    groups = [[], [], [], []]
    for prompt, parts in variants(count, "$", "$"):
        for group, (ask, answer, slip, solution) in zip(groups, parts, strict=True):
            feedback = f"-  {FEEDBACK}\n" if slip not in (None, answer) else ""
            # It refuses 0 as a number, so that is given as text.
            key = f"=  {answer:.4f} +- 0.0005" if answer else "*  0"
            group.append(f"1. {prompt} {ask}\n... {solution}\n{feedback}{key}\n\n")
    source = "".join(f"GROUP\npick: 1\n\n{''.join(group)}END_GROUP\n\n" for group in groups)
    QTI(Quiz(source, config=Config())).save(Path(out))


def with_moocloze(count, out):
    """Its numerical field takes no wrong answer, so that for `>` is added to the field's text."""
    import moocloze

    def field(answer, slip):
        written = str(moocloze.Numerical(round(answer, 6), 0.0005))
        return written if slip in (None, answer) else written.replace("}", f"~%0%{slip:.6f}:0.0005#{FEEDBACK}}}", 1)

    questions = []
    for number, (prompt, parts) in enumerate(variants(count, r"\(", r"\)")):
        asked = "".join(f"<p>{ask} {field(answer, slip)}</p>" for ask, answer, slip, _ in parts)
        worked = "".join(f"<p>{solution}</p>" for *_, solution in parts)
        questions.append(moocloze.Question(f"exercise {number}", f"<p>{prompt}</p>{asked}", worked))
    moocloze.questions_to_xml_file(questions, out)


if __name__ == "__main__":
    {"text2qti": with_text2qti, "moocloze": with_moocloze}[sys.argv[1]](int(sys.argv[2]), sys.argv[3])
