"""The answer types, by the name that an item gives in `type`."""

from exactquiz.answers.base import AnswerType
from exactquiz.answers.choice import ChoiceAnswer
from exactquiz.answers.formula import FormulaAnswer
from exactquiz.answers.matrix import MatrixAnswer
from exactquiz.answers.number import NumberAnswer
from exactquiz.answers.order import OrderAnswer
from exactquiz.answers.select import SelectAnswer
from exactquiz.answers.set import SetAnswer
from exactquiz.answers.text import TextAnswer
from exactquiz.answers.vector import VectorAnswer

ANSWER_TYPES: dict[str, type[AnswerType]] = {
    "number": NumberAnswer,
    "vector": VectorAnswer,
    "matrix": MatrixAnswer,
    "set": SetAnswer,
    "formula": FormulaAnswer,
    "choice": ChoiceAnswer,
    "select": SelectAnswer,
    "order": OrderAnswer,
    "text": TextAnswer,
}
