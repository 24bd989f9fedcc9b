"""The offline judge: a small fine-tuned encoder, and the label guide's rules around it."""
