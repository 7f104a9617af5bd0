"""The organiser's corrections of figures that no other page can change. Each is a form that carries itself out."""
