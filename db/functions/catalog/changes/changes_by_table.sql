create function catalog.changes_by_table(changes catalog.change[])
returns table (name text, rank integer, label text, settler text, own catalog.change[])
language sql stable
as $$
    select t.name, t.rank, t.label, t.settler, array_agg(c)
    from unnest(changes) c join platform.changeable_table t on t.name = c.entity_type
    group by t.name, t.rank, t.label, t.settler order by t.rank;
$$;

comment on function catalog.changes_by_table is 'Groups changes, with a table after those that it refers to.';
