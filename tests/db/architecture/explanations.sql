-- Whatever staff can break, or ask for in vain, has a sentence of its own.
\ir ../support.psql

create view t.source as
select pg_get_functiondef(p.oid) as body from pg_proc as p
where p.prokind <> 'a' and p.oid >= 16384 and p.pronamespace <> 't'::regnamespace;

-- The tables that are named as an argument in a call of these functions.
create function t.tables_given_to(functions text) returns setof regclass language sql as $$
    select distinct to_regclass(named[1])
    from t.source s, regexp_matches(s.body, '\m(?:' || functions || ')\((?:[^;()]|\([^;()]*\))*', 'g') call,
        regexp_matches(call[1], '''(\w+\.\w+)''', 'g') named
    where to_regclass(named[1]) in (select c.oid from pg_class c where c.relkind = 'r')
$$;

create table t.written (target) as
select t.tables_given_to('platform\.(?:write_row|explain_violation)|catalog\.save_(?:row|entry_once)');
create table t.removed as select t.tables_given_to('catalog\.delete_row') as target;

select ok(
    array(select target from t.written) @> '{catalog.tag,franchise.franchisee,media.preset}'
    and array(select target from t.removed) @> '{catalog.grid,catalog.variant_axis}',
    'the tables that staff edit are found'
);

select set_eq(
    $$select split_part(reason, '.', 2) from platform.wording
      where split_part(reason, '.', 2) in (select conname from pg_constraint)
          or reason ~ '^(INVALID_VALUE\..*_check|ALREADY_EXISTS\..*_(key|uniq)|IN_USE\..*_fkey)$'$$,
    $$select conname::text from pg_constraint where contype = 'c' and conrelid in (table t.written)
      union
      select c.relname from pg_index i join pg_class c on c.oid = i.indexrelid
      where i.indisunique and not i.indisprimary and i.indrelid in (table t.written)
      union
      select conname from pg_constraint
      where contype = 'f' and confdeltype in ('a', 'r') and confrelid in (table t.removed)$$,
    'every constraint that staff can break has its rule, and every rule its constraint'
);

select is_empty(
    $$select target from (
          table t.written
          union select t.tables_given_to(
              'platform\.visible|platform\.lock_at_version|catalog\.begin_edit_at_version|catalog\.read_ids'
          )
          union select confrelid from pg_constraint where contype = 'f' and conrelid in (table t.written)
      ) asked
      join pg_class c on c.oid = asked.target
      join pg_attribute a on a.attrelid = c.oid and a.attname = 'id'
      where platform.say('NOT_FOUND.' || c.relname) is null$$,
    'every table whose rows staff name by id can say that one is missing'
);

select is_empty(
    $$select oid::regtype from pg_type
      where typtype = 'd' and platform.say('TYPE.' || typname) is null and oid in (
          select a.atttypid from pg_attribute a join pg_class c on c.oid = a.attrelid
          where c.relkind = 'c' and c.relname like '%\_fields'
      )$$,
    'every domain that staff fill says what it takes'
);

select set_eq(
    $$select distinct conrelid::regclass::text from pg_constraint
      where contype = 'c' and conrelid <> 0 and conrelid not in (table t.written)
          and has_any_column_privilege('vitrina_admin', conrelid, 'insert, update')$$,
    array[
        'catalog.binding_incident', 'catalog.declined_successor', 'catalog.drafted_picture',
        'catalog.item_triage', 'catalog.rebinding', 'media.crop', 'notification.chat', 'pricing.fee_price'
    ],
    'the other tables with checks that staff may write hold only what a function has checked or made'
);

select finish();
rollback;
