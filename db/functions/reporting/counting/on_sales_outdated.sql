create function reporting.on_sales_outdated()
returns void
language sql
as $$
    select reporting.note_moved_restaurants();
    select platform.publish('sales_outdated') from reporting.count_changes(5000) has_more where has_more;
$$;

comment on function reporting.on_sales_outdated is
'Updates the tally in steps, between which other events run.';
