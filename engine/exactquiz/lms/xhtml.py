"""Text as the subset of XHTML and MathML 2 that the QTI 2.1 schema allows."""

import functools
import re
from xml.etree.ElementTree import fromstring, tostring

from exactquiz.lms.markup import Markup
from exactquiz.render.mathml import to_mathml
from exactquiz.text.content import Maths

_FORBIDDEN = re.compile(r' (?:style|title|start)="[^"]*"')
_ALIGNMENT = re.compile(r"text-align:\s*(?:-\w+-)?(left|right)")
_STYLING = ("displaystyle", "scriptlevel")


class Xhtml(Markup):
    table_tag = "<table>"

    def prose(self, html: str) -> str:
        return html

    def tag(self, tag: str) -> str:
        return _FORBIDDEN.sub("", tag)

    def maths(self, maths: Maths) -> str:
        return _mathml(maths.latex, maths.display)


@functools.lru_cache(maxsize=2048)
def _mathml(latex: str, display: bool) -> str:
    """Browsers' MathML Core puts in CSS, and on any element, what MathML 2 has attributes and `mstyle` for."""
    root = fromstring(to_mathml(latex, display))
    for element in list(root.iter()):
        alignment = _ALIGNMENT.search(element.attrib.pop("style", ""))
        if alignment and element.tag == "mtd":
            element.set("columnalign", alignment[1])
        if element.tag == "mi":
            element.attrib.pop("lspace", None)
            element.attrib.pop("rspace", None)
        styling = {name: element.attrib.pop(name) for name in _STYLING if name in element.attrib}
        if styling:
            inner = element.makeelement(element.tag, dict(element.attrib))
            inner.text = element.text
            inner.extend(element)
            element.clear()
            element.tag = "mstyle"
            element.attrib.update(styling)
            element.append(inner)
    root.attrib = {"xmlns": "http://www.w3.org/1998/Math/MathML", "display": "block" if display else "inline"}
    return tostring(root, encoding="unicode")
