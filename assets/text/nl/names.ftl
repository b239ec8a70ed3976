decimal-mark = ,
