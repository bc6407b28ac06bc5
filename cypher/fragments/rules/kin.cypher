CASE WHEN title.franchise IN me.franchises
     THEN [n IN me.kin[[n IN range(0, size(me.franchises) - 1) WHERE me.franchises[n] = title.franchise][0]] | me.entries[n]]
     ELSE [] END
