// The constraints and indexes. Each statement runs by itself, and changes nothing when run again.
CREATE CONSTRAINT anime_id IF NOT EXISTS FOR (a:Anime) REQUIRE a.id IS UNIQUE;
CREATE CONSTRAINT person_id IF NOT EXISTS FOR (person:Person) REQUIRE person.id IS UNIQUE;
CREATE CONSTRAINT user_id IF NOT EXISTS FOR (user:User) REQUIRE user.id IS UNIQUE;
CREATE CONSTRAINT build_name IF NOT EXISTS FOR (build:Build) REQUIRE build.name IS UNIQUE;
CREATE CONSTRAINT franchise_id IF NOT EXISTS FOR (franchise:Franchise) REQUIRE franchise.id IS UNIQUE;
CREATE CONSTRAINT topic_name IF NOT EXISTS FOR (topic:Topic) REQUIRE topic.name IS UNIQUE;
CREATE CONSTRAINT company_name IF NOT EXISTS FOR (company:Company) REQUIRE company.name IS UNIQUE;
CREATE TEXT INDEX anime_names IF NOT EXISTS FOR (a:Anime) ON (a.names);
CREATE INDEX anime_anilist_id IF NOT EXISTS FOR (a:Anime) ON (a.anilist_id);
CREATE INDEX anime_anidb_id IF NOT EXISTS FOR (a:Anime) ON (a.anidb_id);
CREATE INDEX anime_kitsu_id IF NOT EXISTS FOR (a:Anime) ON (a.kitsu_id);
CREATE VECTOR INDEX synopses IF NOT EXISTS FOR (features:Features) ON features.synopsis_vector
OPTIONS {indexConfig: {`vector.dimensions`: 384, `vector.similarity_function`: 'cosine'}};
CALL db.awaitIndexes(600);
