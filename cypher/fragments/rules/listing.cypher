reduce(text = '', place IN range(0, size({names}) - 1) |
       text + CASE place WHEN 0 THEN '' WHEN size({names}) - 1 THEN ' and ' ELSE ', ' END + {names}[place])
