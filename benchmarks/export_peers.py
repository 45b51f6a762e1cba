"""The benchmark exercise for tools that cannot draw or solve it: `export_peers.py text2qti|moocloze N OUT`."""

import random
import sys
from pathlib import Path

FEEDBACK = "A score equal to the threshold counts as positive."


def variants(count):
    """Distinct draws, each as a prompt and its parts: an ask, the answer, the answer under `>`, and a solution."""
    stream, seen = random.Random(1), set()
    while len(seen) < count:
        labels = [stream.randint(0, 1) for _ in range(6)]
        scores = sorted(stream.randint(1, 9) / 10 for _ in labels)
        t = stream.choice(scores)
        has_tie = any(scores[i] == scores[i + 1] and labels[i] != labels[i + 1] for i in range(5))
        if has_tie and (*labels, *scores, t) not in seen:
            seen.add((*labels, *scores, t))
            yield solved(labels, scores, t)


def solved(labels, scores, t):
    rows = list(zip(labels, scores, strict=True))
    positives, negatives = ([s for y, s in rows if y == label] for label in (1, 0))
    called, strict = [y for y, s in rows if s >= t], [y for y, s in rows if s > t]
    tp, p = sum(called), len(positives)
    auc = sum((a > b) + (a == b) / 2 for a in positives for b in negatives) / (p * len(negatives))
    ap = sum(sum(s >= a for s in positives) / sum(s >= a for s in scores) for a in positives) / p
    strict_precision = sum(strict) / len(strict) if strict else None
    return rf"Rows with labels ${labels}$ get the scores ${scores}$. Predict 1 when $p \ge {t}$.", [
        ("Calculate the precision.", tp / len(called), strict_precision, f"$TP/(TP + FP) = {tp}/{len(called)}$."),
        ("Calculate the recall.", tp / p, sum(strict) / p, f"$TP/(TP + FN) = {tp}/{p}$."),
        ("Calculate the AUC.", auc, None, f"The share of pairs that are ranked rightly is ${auc:.3f}$."),
        ("Calculate the average precision.", ap, None, f"The mean of the precisions is ${ap:.3f}$."),
    ]


def with_text2qti(count, out):
    """It has no question with several numbers, so each part is a question in a group of its own."""
    from text2qti.config import Config
    from text2qti.qti import QTI
    from text2qti.quiz import Quiz

    groups = [[], [], [], []]
    for prompt, parts in variants(count):
        for group, (ask, answer, slip, solution) in zip(groups, parts, strict=True):
            feedback = f"-  {FEEDBACK}\n" if slip not in (None, answer) else ""
            # It refuses 0 as a number, so that is given as text.
            key = f"=  {answer:.4f} +- 0.0005" if answer else "*  0"
            group.append(f"1. {prompt} {ask}\n... {solution}\n{feedback}{key}\n\n")
    source = "".join(f"GROUP\npick: 1\n\n{''.join(group)}END_GROUP\n\n" for group in groups)
    QTI(Quiz(source, config=Config())).save(Path(out))


def with_moocloze(count, out):
    """Its fields take no feedback, so that for `>` goes with the solution."""
    import moocloze

    questions = []
    for number, (prompt, parts) in enumerate(variants(count)):
        asked = "".join(f"<p>{ask} {moocloze.Numerical(round(answer, 6), 0.0005)}</p>" for ask, answer, _, _ in parts)
        worked = "".join(
            f"<p>{solution} {FEEDBACK * (slip not in (None, answer))}</p>" for _, answer, slip, solution in parts
        )
        questions.append(moocloze.Question(f"exercise {number}", f"<p>{prompt}</p>{asked}", worked))
    moocloze.questions_to_xml_file(questions, out)


if __name__ == "__main__":
    {"text2qti": with_text2qti, "moocloze": with_moocloze}[sys.argv[1]](int(sys.argv[2]), sys.argv[3])
