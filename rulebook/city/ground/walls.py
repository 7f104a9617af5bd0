"""The city wall, with its towers and gatehouses."""

from shapely import Polygon

from rulebook.city.ground.houses import bearing
from rulebook.city.ground.sheet import Sheet
from rulebook.city.plan import RIVER_WIDTH, Landmarks
from rulebook.city.plane import corners, line, sides, spot, unit

_LONGEST_CURTAIN = 260


def draw_wall(sheet: Sheet, landmarks: Landmarks, city: Polygon) -> list[tuple[complex, complex]]:
    """Returns each gate with the direction that leads out of it."""
    river = line(spot(point) for point in landmarks.river)
    gates = []
    # The wall stands just outside the territories, so that it hides none of their owners' colours.
    for a, b in sides(corners(city.buffer(13, join_style="mitre"))):
        along, halfway = unit(b - a), (a + b) / 2
        sheet.stamp("towers", "tower", a)
        if (water := line((a, b)).intersection(river)).geom_type == "Point":
            arch = spot(water.coords[0])
            near, far = (arch + along * side * (RIVER_WIDTH / 2 + 15) for side in (-1, 1))
            sheet.stroke("wall", a, near)
            sheet.stroke("wall", far, b)
            sheet.stamp("towers", "watergate", arch, turn=bearing(along))
            continue
        sheet.stroke("wall", a, b)
        if any(abs(spot(gate) - halfway) < 35 for gate in landmarks.gates):
            sheet.stamp("towers", "gate", halfway, turn=bearing(along))
            gates.append((halfway, along * -1j))
        elif abs(b - a) > _LONGEST_CURTAIN:
            sheet.stamp("towers", "turret", halfway, turn=bearing(along))
    return gates
