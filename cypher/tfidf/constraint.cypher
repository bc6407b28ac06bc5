// Terms are looked up by their text.
CREATE CONSTRAINT term_text IF NOT EXISTS FOR (term:Term) REQUIRE term.text IS UNIQUE
