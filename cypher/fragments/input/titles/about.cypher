// $q.title        a title's id, or a list of ids. The rules leave out their own franchises
