"""The river, with its bridges, jetties and boats."""

from itertools import pairwise
from random import Random

from shapely import Polygon

from rulebook.city.ground.houses import bearing
from rulebook.city.ground.sheet import Sheet
from rulebook.city.plan import RIVER_WIDTH, Landmarks
from rulebook.city.plane import holds, spot, unit


def draw_river(sheet: Sheet, chance: Random, landmarks: Landmarks, city: Polygon) -> None:
    course = [spot(point) for point in landmarks.river]
    bridges = [spot(point) for point in landmarks.bridges]
    sheet.curve("river", course)
    walls = city.exterior.buffer(50)
    last = course[0]
    for at, ahead in pairwise(course):
        flow = unit(ahead - at)
        ripple = at + flow * 1j * chance.uniform(-15, 15)
        if abs(ahead - at) > 24:
            sheet.stamp("ripples", "ripple", ripple, turn=bearing(flow))
        if at in bridges:
            sheet.stamp("bridges", "bridge", at, turn=bearing(flow))
        elif abs(at - last) > 70 and all(abs(at - bridge) > 55 for bridge in bridges) and not holds(walls, at):
            last, bank = at, flow * chance.choice((1j, -1j))
            if holds(city, at) and chance.random() < 0.6:
                sheet.stamp("boats", "jetty", at + bank * RIVER_WIDTH / 2, turn=bearing(-bank))
            elif chance.random() < 0.5:
                sheet.stamp("boats", "boat", at + bank * 15, turn=bearing(flow))
