// include {method}/{input}/about
