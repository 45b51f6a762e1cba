from hypothesis import given, settings
from hypothesis import strategies as st

from exactquiz.render.html import to_html
from exactquiz.render.markdown import parser
from exactquiz.text.content import Text


@settings(max_examples=500)
@given(
    st.text("a1 .)>-+=~\"'!:]\n\r\0\xa0\x0c", max_size=8)
    | st.text(st.characters(exclude_categories=["Co", "Cs"], exclude_characters="[|`"), max_size=8)
)
def test_text_that_skips_the_parser_reads_as_if_it_had_not(words):
    assert to_html(Text(words)) == parser().render(words)
