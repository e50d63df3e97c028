"""The card data screen."""
