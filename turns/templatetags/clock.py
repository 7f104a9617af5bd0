from django import template

from turns.clock.showing import Face, face_for

register = template.Library()


@register.simple_tag(takes_context=True)
def clock_face(context: template.Context) -> Face | None:
    return face_for(context["viewer"])
