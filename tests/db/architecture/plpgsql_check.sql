\ir ../support.psql

create extension if not exists plpgsql_check;

select is_empty(
    $$select p.oid::regproc, found.lineno, found.message
      from pg_proc p
      join pg_language l on l.oid = p.prolang and l.lanname = 'plpgsql'
      left join pg_trigger t on t.tgfoid = p.oid
      cross join plpgsql_check_function_tb(
          p.oid, coalesce(t.tgrelid, 0), fatal_errors => false, extra_warnings => true,
          newtable => t.tgnewtable, oldtable => t.tgoldtable
      ) found
      where p.pronamespace::regnamespace::text not in ('pgmq', 'public', 'cron', 't', 'pg_catalog')$$,
    'plpgsql_check is silent'
);

select finish();
rollback;
