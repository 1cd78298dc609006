create function launch.follow_promotions()
returns trigger
language plpgsql
as $$
begin
    perform launch.request_rehearsal();
    return null;
end;
$$;

comment on function launch.follow_promotions is
'An edit of a promotion may have broken a launch, or mended one.';

create trigger request_rehearsal after insert or update or delete on pricing.promotion
for each statement execute function launch.follow_promotions();
