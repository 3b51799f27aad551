"""The web site: its pages, its JSON, and the Flask application that serves them."""
