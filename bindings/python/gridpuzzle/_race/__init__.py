"""Races Onet solvers that are commands against the library's own. docs/onet-race.md is the manual."""
