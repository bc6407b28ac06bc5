CASE WHEN me.unfiltered THEN true ELSE
  // include rules/filter_terms
END
