"""The ways in which an exported part is asked or marked differently from `quiz check`."""

from enum import Enum


class Difference(Enum):
    """In the order in which they are reported."""

    # An export looks these up for every part, and Enum's own hash is slow.
    __hash__ = object.__hash__

    ESSAY_LEFT_OUT = "Left out: prose cannot share a question with parts that are marked automatically."
    NO_ROOM = "Left out: these last parts would take the question past the limit on blanks."
    FIGURE_AS_WORDS = "A figure is left out, and its description stands in for it. Check that this is enough."
    POOLS_MERGED = "The file cannot keep these items' pools apart. To draw from each, export one item a file."
    DECIMALS_ONLY = "Fractions: a box takes only a decimal, and -999 for undefined. The question says so."
    BOUNDS_CUT = "A bound whose decimals do not end is cut inward, three places beyond the marked one."
    LISTED_SPELLINGS = "Numbers are matched as text: the stated rounding, or a fraction. Other values in range fail."
    EXACT_ROUNDED = "An exact answer with more than 4 decimal places also passes when rounded to 4."
    FORM_WAIVED = "The part asks for a decimal, though its item demands a fraction."
    NO_FOLLOW_THROUGH = "Follow-through: work from a wrong or rounded earlier answer is marked against the key alone."
    NO_NEAR_MISS = "A near miss earns nothing, not half marks."
    ENTRY_BY_ENTRY = "Entry-by-entry credit: each right entry earns its share, though others are wrong."
    SIZE_SHOWN = "The boxes show how many entries the answer has."
    EQUAL_BLANKS = "Part weights are lost: every blank is worth the same."
    BLANKS_BY_SETTING = "Right blanks earn their share only if partial credit is switched on in the LMS."
    SELECT_ALL_OR_NOTHING = "Select-all: only the whole right answer earns marks."
    SELECT_CANCELS = "Select-all: each wrong tick cancels one right tick."
    SELECT_BY_SETTING = "Select-all: partial credit depends on how the question is set in the LMS."
    SELECT_MISTAKE_EARNS = "Select-all: ticks that match a named mistake earn their share, and not its feedback."
    LISTED_LETTERS = "Letters are matched as text, with commas, spaces or nothing between them."
    FORMULA_AS_CHOICE = "A formula becomes a choice among its answer and its mistakes."
    CONDITION_AS_CHOICE = "A part with `accept` becomes a choice among its model answer and answers that fail."
    SET_AS_TICKS = "A set becomes a select-all among likely members, and is marked like one."
    NO_MISTAKE_CREDIT = "A named mistake's `credit` is not given."
    MISTAKES_IN_SOLUTION = "Feedback on wrong answers is not matched to the answer; the worked solution lists it."
    NO_SLIP_FEEDBACK = "Some answers that follow from a slip in an earlier part get no feedback of their own."
    NO_RUBRIC = "The rubric is left out."
    NO_FEEDBACK = "Worked solutions and feedback are left out."
    NO_POINTS = "Points are not in the file. Set them in the LMS."
