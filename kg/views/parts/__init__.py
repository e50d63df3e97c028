"""The pieces that screens are built from: controls, cards, figures and charts."""
