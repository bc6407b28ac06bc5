// include {method}/{input}/why
