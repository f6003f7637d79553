"""The window, input, widgets and screens. Only `window` and `speaker` touch the platform."""
