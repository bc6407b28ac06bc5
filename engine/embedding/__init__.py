"""User and title embeddings, trained on the votes."""
