// include methods/vectors/source
