"""The one feature builder of the content methods: encodings, texts and the tables made of them."""
