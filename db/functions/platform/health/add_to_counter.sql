create function platform.add_to_counter(counter_name text, counter_labels jsonb, amount numeric)
returns void
language sql
as $$
    insert into platform.counter as c (name, labels, value)
    values (counter_name, counter_labels, amount)
    on conflict (name, labels) do update set value = c.value + excluded.value;
$$;

comment on function platform.add_to_counter is 'Adds to a running total that /metrics shows.';
