"""Genes on show: strings, the whole population, its columns, and schemata."""
