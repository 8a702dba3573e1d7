"""Searching a space for better methods: sample, propose, evaluate, analyse, store."""
