"""Small maps, as text."""

SQUARE = '<polygon points="0,0 200,0 200,200 0,200"/>'
EAST = '<object id="2" name="East Sea" type="area" x="200" y="0" width="200" height="200"/>'


def west(attributes='type="area"', inside=SQUARE, **properties):
    listed = "".join(
        f'<property name="{name}" value="{value}"/>' for name, value in properties.items()
    )
    return (
        f'<object id="1" name="West" '
        f"{attributes}><properties>{listed}</properties>{inside}</object>"
    )


def wars(objects, around="{}", extra="", head='width="6" height="2"'):
    properties = f'<properties><property name="game" value="wars"/>{extra}</properties>'
    layer = around.format(f"<objectgroup>{objects}</objectgroup>")
    return (
        f'<map orientation="orthogonal" {head} tilewidth="100" '
        f'tileheight="100">{properties}{layer}</map>'
    )


def area(name, x, y, w, h, id=0, **properties):
    listed = "".join(f'<property name="{k}" value="{v}"/>' for k, v in properties.items())
    return (
        f'<object id="{id}" name="{name}" type="area" x="{x}" y="{y}" width="{w}" height="{h}">'
        f"<properties>{listed}</properties></object>"
    )


def told(found):
    """The problems or the warnings, but for those of missing glyphs and harbours."""
    texts = (each.text for each in found)
    return " ".join(text for text in texts if " glyph," not in text and "no harbours" not in text)
