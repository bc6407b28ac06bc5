// include {method}/{input}/candidates
