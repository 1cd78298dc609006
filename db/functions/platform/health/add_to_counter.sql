create function platform.add_to_counter(counter_name text, counter_labels jsonb, amount numeric)
returns void
language plpgsql
as $$
begin
    insert into platform.counter as c (name, labels, part, value)
    values (counter_name, counter_labels, pg_backend_pid() % 16, amount)
    on conflict (name, labels, part) do update set value = c.value + excluded.value;
end;
$$;

comment on function platform.add_to_counter is 'Adds to a running total that /metrics shows.';
