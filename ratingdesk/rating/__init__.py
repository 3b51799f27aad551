"""A Tournament or a Scorecard in; results and reports out. It knows no form or request."""
