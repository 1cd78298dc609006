create function issue_link(user_id bigint)
returns iam.issued_link
language sql
as $$
    select platform.require('staff.write');
    select iam.issue_link(user_id);
$$;

comment on function issue_link is 'A password reset, or a new invitation: a one-time link, shown only now.';

grant execute on function issue_link to vitrina_staff;
