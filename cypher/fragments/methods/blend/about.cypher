// Titles like these, by the SIMILAR_TO blend of co-watching, crew, topics, studio and synopsis. Needs the build step `similar`.
