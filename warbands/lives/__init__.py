"""Each warrior's life: his history, what his player adds to it, and the memorial."""
