// Every person, topic and company. Of two spellings of a name, the one with more links comes last.
RETURN COLLECT { MATCH (person:Person) WHERE person.id IS :: INTEGER NOT NULL RETURN [person.id, person.name] },
       COLLECT {
         MATCH (topic:Topic) WHERE topic.name IS :: STRING NOT NULL
         RETURN [topic.name, topic.kind] ORDER BY COUNT { (topic)--() }
       },
       COLLECT {
         MATCH (company:Company) WHERE company.name IS :: STRING NOT NULL
         RETURN company.name ORDER BY COUNT { (company)--() }
       }
