"""Conversations on a Ray cluster. The journal, the limits and the budget stay with the driver."""
