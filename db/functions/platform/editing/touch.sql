create function platform.touch()
returns trigger
language plpgsql
as $$
begin
    new.updated_at := now();
    return new;
end;
$$;

comment on function platform.touch is 'Keeps updated_at true.';
