CASE WHEN title.franchise IN me.franchises
     THEN me.kin[[place IN range(0, size(me.franchises) - 1) WHERE me.franchises[place] = title.franchise][0]]
     ELSE [] END
