// The names that the filter $filter may take: 'types', 'topics' or 'studios'.
CALL () {
  MATCH (a:Anime) WHERE $filter = 'types' RETURN a.type AS name
  UNION
  MATCH (topic:Topic) WHERE $filter = 'topics' RETURN topic.name AS name
  UNION
  MATCH (company:Company) WHERE $filter = 'studios' RETURN company.name AS name
}
RETURN collect(name) AS names
